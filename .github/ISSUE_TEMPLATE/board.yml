name: Your copy of Los Angeles or Nippon
description: Twoja kopia planszy Los Angeles lub Nippon. Możesz pisać po polsku.
body:
  - type: dropdown
    id: board
    attributes:
      label: Board / Plansza
      options:
        - Los Angeles (Syndykat Zbrodni)
        - Nippon (Blitzkrieg!)
    validations:
      required: true
  - type: textarea
    id: file
    attributes:
      label: The file / Plik
      description: >-
        On the page of your boards, open that board's tab and tap "Send us your board" ("Wyślij nam swoją planszę").
        Drag the downloaded file here. Anyone who reads this issue can open it.
    validations:
      required: true
  - type: input
    id: credit
    attributes:
      label: The name to credit / Podpis
      description: The app shows it on the set-up page. A nickname will do.
    validations:
      required: true
  - type: textarea
    id: notes
    attributes:
      label: What did not fit the app's form? / Co nie pasowało do formularza?
      description: >-
        Such as a token that you resolve by hand, links between districts, or a rule that the app gets wrong. Use your
        own words, and attach no scans of the publisher's text or art.
  - type: checkboxes
    id: consent
    attributes:
      label: Consent / Zgoda
      options:
        - label: I copied this from my own box, and it may be published with Rywal under its licence.
          required: true
