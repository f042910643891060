"""Une vie de chien: stray dogs race to bury bones. D1 to D22 are in seeds/rules/dogs-life.md."""
