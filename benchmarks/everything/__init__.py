"""Every public call and every kind of action, in each place where Python runs."""
