"""How La Guerre des moutons is drawn and told."""
