"""Speed, as ratios within one run. `./run bench` runs them."""
