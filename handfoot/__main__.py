from handfoot.cli import main

raise SystemExit(main())
