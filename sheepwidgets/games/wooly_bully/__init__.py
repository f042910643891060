"""La Guerre des moutons: lay tiles to fence in a flock. M1 to M20 are in seeds/rules/wooly-bully.md."""
