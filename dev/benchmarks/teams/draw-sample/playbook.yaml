# kickabout, but the jury draws one sample from its pool, as in the paper, and not the densest point.
format: 1
extends: kickabout
