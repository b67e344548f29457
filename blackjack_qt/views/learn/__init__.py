"""The pages of help, the chart, the calculator, the coach and Today's ten."""
