site_name: Hand and Foot
site_description: The rules of Hand and Foot, reconciled from five real rule sheets, with lessons and cheat sheets.

theme:
  name: material
  font: false

plugins:
  - handfoot

markdown_extensions:
  - handfoot.site.extension
  - attr_list
  - md_in_html
  - pymdownx.superfences
  - smarty
  - tables
  - toc:
      permalink: "#"
      permalink_title: Link to this part

extra_css:
  - assets/css/base.css
  - assets/css/chrome.css
  - assets/css/cards.css
  - assets/css/rules.css
  - assets/css/strips.css
  - assets/css/home.css
  - assets/css/search.css

exclude_docs: |
  *.d.ts
  /assets/pips/*.svg

watch:
  - tutorials

not_in_nav: |
  /maintainers/
  /learn/first-round.md
  /referee/table.md
  /reconciling.md
  /how-the-houses-play.md

validation:
  omitted_files: warn
  unrecognized_links: warn

nav:
  - Home: index.md
  - Rules:
      - Rules: rules.md
      - Questions: questions.md
      - Glossary: glossary.md
      - Variations: houses/index.md
      - Compare: compare.md
      - Your rules: house.md
  - Learn:
      - Learn: learn/index.md
      - Example hands: learn/hands.md
      - Puzzles: puzzles.md
      - Practice: practice.md
      - Strategy: strategy.md
  - Referee: referee/index.md
  - Score: score.md
  - Print: print/index.md
  # In the menu, but not in the row under the header.
  - More:
      - Settings: settings.md
      - Backup: backup.md
