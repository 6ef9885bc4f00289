import sys

from rpg200.cli import main

sys.exit(main())
