settings:
  languages: [pl]
intents:
  lights_on:
    description: Włączenie światła
    examples:
      - Włącz światło
      - Zapal światło w kuchni
      - Włącz lampę w salonie
      - Zaświeć w sypialni
    slots:
      room:
        values:
          kitchen:
            - kuchnia
            - kuchni
          living_room:
            - salon
            - salonie
          bedroom:
            - sypialnia
            - sypialni
          bathroom:
            - łazienka
            - łazience
  lights_off:
    description: Wyłączenie światła
    examples:
      - Wyłącz światło
      - Zgaś światło w łazience
      - Zgaś wszystkie światła
      - Wyłącz lampę w sypialni
    slots:
      room:
        values:
          kitchen:
            - kuchnia
            - kuchni
          living_room:
            - salon
            - salonie
          bedroom:
            - sypialnia
            - sypialni
          bathroom:
            - łazienka
            - łazience
  set_temperature:
    description: Ustawienie temperatury
    examples:
      - Ustaw temperaturę na 21 stopni
      - Podkręć ogrzewanie
      - Zmniejsz temperaturę
      - Ustaw termostat na 19
    slots:
      degrees:
        type: number
  move_blinds:
    description: Podniesienie lub opuszczenie rolet
    examples:
      - Podnieś rolety
      - Opuść rolety w salonie
      - Zasłoń okna
      - Otwórz żaluzje
  play_music:
    description: Odtwarzanie muzyki
    examples:
      - Włącz muzykę
      - Puść moją playlistę
      - Chcę posłuchać jazzu
      - Zagraj jakąś piosenkę
  set_timer:
    description: Ustawienie minutnika
    examples:
      - Ustaw minutnik na 10 minut
      - Daj znać za pół godziny
      - Odlicz pięć minut
      - Włącz timer
    slots:
      length:
        type: duration
  unlock_door:
    description: Otwarcie zamka drzwi wejściowych
    dangerous: true
    examples:
      - Otwórz drzwi wejściowe
      - Odblokuj drzwi
      - Otwórz zamek
      - Odrygluj drzwi frontowe
  disarm_alarm:
    description: Rozbrojenie alarmu
    dangerous: true
    examples:
      - Wyłącz alarm
      - Rozbrój alarm
      - Dezaktywuj system alarmowy
      - Wyłącz ochronę domu
  delete_recordings:
    description: Usunięcie nagrań z kamer
    dangerous: true
    examples:
      - Usuń nagrania z kamer
      - Skasuj wszystkie nagrania
      - Wyczyść zapis monitoringu
      - Usuń wczorajsze nagranie z kamery
