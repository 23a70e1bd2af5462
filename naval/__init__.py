"""Naval battles: the chart, plots, and what goes back to the ships."""
