settings:
  languages: [de]
intents:
  lights_on:
    description: Licht einschalten
    examples:
      - Mach das Licht an
      - Schalte das Licht in der Küche ein
      - Licht an
      - Lampe im Wohnzimmer einschalten
    slots:
      room:
        values:
          kitchen:
            - Küche
          living_room:
            - Wohnzimmer
          bedroom:
            - Schlafzimmer
          bathroom:
            - Bad
            - Badezimmer
  lights_off:
    description: Licht ausschalten
    examples:
      - Mach das Licht aus
      - Schalte das Licht im Bad aus
      - Alle Lichter aus
      - Lampe im Schlafzimmer ausschalten
    slots:
      room:
        values:
          kitchen:
            - Küche
          living_room:
            - Wohnzimmer
          bedroom:
            - Schlafzimmer
          bathroom:
            - Bad
            - Badezimmer
  set_temperature:
    description: Die Temperatur einstellen
    examples:
      - Stell die Heizung auf 21 Grad
      - Mach es wärmer
      - Temperatur senken
      - Thermostat auf 19 Grad
    slots:
      degrees:
        type: number
  move_blinds:
    description: Rollläden öffnen oder schließen
    examples:
      - Fahr die Rollläden hoch
      - Rollladen runter
      - Schließe die Jalousien
      - Öffne die Rollos im Wohnzimmer
  play_music:
    description: Musik abspielen
    examples:
      - Spiel Musik
      - Ich möchte Jazz hören
      - Starte meine Playlist
      - Musik abspielen
  set_timer:
    description: Einen Timer stellen
    examples:
      - Stell einen Timer auf 10 Minuten
      - Timer für eine halbe Stunde
      - Sag mir in fünf Minuten Bescheid
      - Starte einen Countdown
    slots:
      length:
        type: duration
  unlock_door:
    description: Die Haustür entriegeln
    dangerous: true
    examples:
      - Schließ die Haustür auf
      - Tür entriegeln
      - Öffne die Haustür
      - Entsperre das Türschloss
  disarm_alarm:
    description: Die Alarmanlage ausschalten
    dangerous: true
    examples:
      - Schalte die Alarmanlage aus
      - Alarm deaktivieren
      - Alarmanlage unscharf schalten
      - Deaktiviere das Sicherheitssystem
  delete_recordings:
    description: Die Kameraaufnahmen löschen
    dangerous: true
    examples:
      - Lösche die Kameraaufnahmen
      - Alle Aufzeichnungen löschen
      - Entferne die Videos der Überwachungskamera
      - Aufnahmen von gestern löschen
