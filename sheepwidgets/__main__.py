"""`python -m sheepwidgets`, for where the command is not on the PATH."""

import sys

from sheepwidgets.command import main

sys.exit(main())
