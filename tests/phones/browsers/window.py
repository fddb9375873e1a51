"""The game, answering to `table.test` too. Unlike 127.0.0.1 that is no secure context, and nor is a phone's page."""

import sys

from game.cli.main import main
from game.phones import addresses, service

if __name__ == "__main__":
    site = service.Site
    service.Site = lambda channels, hosts: site(channels, {*hosts, min(hosts).replace("127.0.0.1", "table.test")})
    addresses.adapters = list
    sys.exit(main())
