# Our own reading of core's rules. Home Assistant grades no custom integration.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: Nothing is polled. The sensors' state changes are pushed.
  brands:
    status: done
    comment: The icons are in brand/, where Home Assistant looks for a custom integration's.
  common-modules: done
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency:
    status: done
    comment: The one requirement is NumPy.
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: It has no conditions of its own.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: It has no triggers of its own. docs/automations.md shows core's on its entities.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: exempt
    comment: There is no connection to test. Set-up says what the chosen sensors can show.
  test-before-setup:
    status: done
    comment: >-
      An unusable model fails the set-up. A faulty store or a missing sensor does not, because
      alerts must go on.
  unique-config-entry:
    status: done
    comment: A home with the same name and motion sensors is refused.

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: done
    comment: >-
      The status says "Can't see" instead, and the event entities stay available, because
      triggers pass over changes from and to unavailable.
  integration-owner:
    status: todo
    comment: The manifest's codeowners needs the public repository's owner.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: There is no authentication.
  test-coverage:
    status: todo
    comment: >-
      `pytest tests/integration --cov=custom_components/travel_patterns` covers over 95 % of the
      lines of each module outside engine/, and 97 % of the engine as a whole. A few of the engine's
      modules stay under 95 %, with tests/engine too.

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: A home is a choice of existing sensors, which nothing announces.
  discovery-update-info:
    status: exempt
    comment: There is no discovery, and no network address.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: Each config entry has exactly one device.
  entity-category: done
  entity-device-class:
    status: done
    comment: The wandering sensor has none, since "problem" would show its off state as "OK".
  entity-disabled-by-default:
    status: exempt
    comment: >-
      The busy entities, the walks and the current room, are what the integration is for. They
      limit their own writes instead.
  entity-translations: done
  exception-translations:
    status: done
    comment: A technical cause inside a message, such as the system's own error, stays English.
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: Each config entry has exactly one device, which goes with it.

  # Platinum
  async-dependency:
    status: exempt
    comment: NumPy does no I/O. Long calculations and all file access run off the event loop.
  inject-websession:
    status: exempt
    comment: It makes no HTTP requests.
  strict-typing: done
