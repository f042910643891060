"""How Une vie de chien is drawn and told."""
