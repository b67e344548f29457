"""The pages of help, the lesson, the chart, the calculator, the coach and Today's ten."""
