"""Speed against its targets. Run `python -m benchmarks` from the repository."""
