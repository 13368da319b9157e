name: A fault, or how Rywal runs on your device
description: Usterka albo raport z Twojego urządzenia. Możesz pisać po polsku.
body:
  - type: textarea
    id: what
    attributes:
      label: What happened, and what did you expect? / Co się stało, a co powinno?
      description: A report that all went well helps too.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The device's report / Raport z urządzenia
      description: >-
        At the foot of the home screen, tap "About this device" ("O tym urządzeniu") and "Copy the report". It holds no
        game and no personal data. If Rywal does not start, name the device and its browser instead.
      render: text
    validations:
      required: true
  - type: textarea
    id: link
    attributes:
      label: The game's link / Link do gry
      description: >-
        In the game, open the menu, share the game and copy its link. Anyone who reads this issue can open that
        position, with the game's name and the components that you have taught the app.
      render: text
