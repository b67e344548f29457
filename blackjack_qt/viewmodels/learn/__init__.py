"""The view-models of the lesson, the chart, the calculator and Today's ten."""
