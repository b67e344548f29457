"""The view-models of the chart, the calculator and Today's ten."""
