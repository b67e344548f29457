"""What every feature uses: jobs, navigation, preferences and recovery."""
