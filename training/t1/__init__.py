"""Trains the Booster T1's walk, kick and getting up, on the model that RCSSServerMJ ships."""
