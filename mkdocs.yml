site_name: tabletop-rules
strict: true
use_directory_urls: false
exclude_docs: "*.py*"
hooks: [scripts/site_pages.py]
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer, navigation.sections, search.highlight]

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            extensions: [griffe_sphinx]
            filters: ["!^_"]
            inherited_members: true
            members_order: __all__
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_if_no_docstring: true
            show_root_heading: true
            heading_level: 1
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true

# scripts/site_pages.py makes the pages that are not files in docs/.
nav:
  - Home: index.md
  - Tutorial: tutorial.md
  - Glossary: glossary.md
  - Bots, game sites and research:
      - diplomacy.md
      - notation.md
      - maps.md
      - site-variants.md
      - games.md
      - table.md
      - matches.md
      - game-master.md
      - cli.md
      - migrating.md
      - batch.md
      - rl.md
      - dupli.md
  - Testing an adjudicator: [rules.md, cases.md, testing.md]
  - Analysis in notebooks: [notebook.md, records.md, openings.md, search.md, review.md, tactics.md, drawing.md]
  - API:
      - What we promise: reference.md
      - tabletop_rules: api/tabletop_rules.md
      - diplomacy: api/tabletop_rules.diplomacy.md
      - diplomacy.baselines: api/tabletop_rules.diplomacy.baselines.md
      - diplomacy.batch: api/tabletop_rules.diplomacy.batch.md
      - diplomacy.compat:
          - Classes: api/tabletop_rules.diplomacy.compat.md
          - engine.message: api/tabletop_rules.diplomacy.compat.engine.message.md
          - engine.renderer: api/tabletop_rules.diplomacy.compat.engine.renderer.md
          - utils.exceptions: api/tabletop_rules.diplomacy.compat.utils.exceptions.md
          - utils.export: api/tabletop_rules.diplomacy.compat.utils.export.md
          - utils.order_results: api/tabletop_rules.diplomacy.compat.utils.order_results.md
      - diplomacy.draw: api/tabletop_rules.diplomacy.draw.md
      - diplomacy.notebook: api/tabletop_rules.diplomacy.notebook.md
      - diplomacy.openings: api/tabletop_rules.diplomacy.openings.md
      - diplomacy.search: api/tabletop_rules.diplomacy.search.md
      - diplomacy.tactics: api/tabletop_rules.diplomacy.tactics.md
      - dupli: api/tabletop_rules.dupli.md
      - rl: api/tabletop_rules.rl.md
      - testing: api/tabletop_rules.testing.md
      - testing.strategies: api/tabletop_rules.testing.strategies.md
  - The project:
      - Changelog: repository/CHANGELOG.md
      - Contributing: repository/CONTRIBUTING.md
      - architecture.md
      - performance.md
      - credits.md
