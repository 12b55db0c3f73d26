settings:
  languages: [de]
intents:
  track_order:
    description: Den Status einer Bestellung abfragen
    examples:
      - Wo ist meine Bestellung?
      - Wann kommt mein Paket?
      - Sendung verfolgen
      - Wurde meine Bestellung schon verschickt?
      - Lieferstatus anzeigen
  cancel_order:
    description: Eine Bestellung stornieren
    dangerous: true
    examples:
      - Ich möchte meine Bestellung stornieren
      - Bestellung stornieren
      - Bitte storniere den Auftrag
      - Ich will die Bestellung nicht mehr
      - Mach meine Bestellung rückgängig
  return_item:
    description: Einen erhaltenen Artikel zurückschicken
    examples:
      - Ich möchte einen Artikel zurückgeben
      - Wie kann ich etwas zurückschicken?
      - Ich brauche ein Retourenlabel
      - Rücksendung anmelden
      - Die Hose passt nicht und soll zurück
  change_address:
    description: Die Lieferadresse ändern
    examples:
      - Lieferadresse ändern
      - Ich habe eine neue Adresse
      - Bitte an eine andere Adresse liefern
      - Meine Anschrift ist falsch
  change_delivery_date:
    description: Den Liefertermin verschieben
    examples:
      - Liefertermin ändern
      - Bitte erst am Freitag liefern
      - Kann ich die Lieferung verschieben?
      - Ich möchte einen anderen Liefertag
    slots:
      day:
        type: date
  check_stock:
    description: Die Verfügbarkeit eines Artikels prüfen
    examples:
      - Ist der Artikel auf Lager?
      - Gibt es das noch in Größe M?
      - Wann ist das wieder verfügbar?
      - Ist das Produkt lieferbar?
  get_invoice:
    description: Die Rechnung anfordern
    examples:
      - Ich brauche die Rechnung
      - Schick mir die Rechnung
      - Wo finde ich meine Rechnung?
      - Rechnung herunterladen
  delete_account:
    description: Das Kundenkonto endgültig löschen
    dangerous: true
    examples:
      - Konto löschen
      - Ich möchte mein Kundenkonto löschen
      - Bitte entfernt meinen Account
      - Mein Konto dauerhaft schließen
  talk_to_agent:
    description: Mit einem Mitarbeiter sprechen
    examples:
      - Ich möchte mit einem Mitarbeiter sprechen
      - Verbinde mich mit dem Kundenservice
      - Ich will einen Menschen sprechen
      - Support kontaktieren
