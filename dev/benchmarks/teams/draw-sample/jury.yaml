draw: sample
