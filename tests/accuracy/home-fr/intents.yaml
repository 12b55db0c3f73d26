settings:
  languages: [fr]
intents:
  lights_on:
    description: Allumer la lumière
    examples:
      - Allume la lumière
      - Allume la cuisine
      - Mets la lumière dans le salon
      - Allumer les lampes de la chambre
    slots:
      room:
        values:
          kitchen:
            - cuisine
          living_room:
            - salon
            - séjour
          bedroom:
            - chambre
          bathroom:
            - salle de bain
  lights_off:
    description: Éteindre la lumière
    examples:
      - Éteins la lumière
      - Éteins le salon
      - Coupe toutes les lumières
      - Éteindre la lampe de la chambre
    slots:
      room:
        values:
          kitchen:
            - cuisine
          living_room:
            - salon
            - séjour
          bedroom:
            - chambre
          bathroom:
            - salle de bain
  set_temperature:
    description: Régler la température
    examples:
      - Mets le chauffage à 21 degrés
      - Monte la température
      - Baisse le chauffage
      - Règle le thermostat sur 19
    slots:
      degrees:
        type: number
  move_blinds:
    description: Ouvrir ou fermer les volets
    examples:
      - Ouvre les volets
      - Ferme les volets du salon
      - Baisse les stores
      - Remonte le volet de la chambre
  play_music:
    description: Jouer de la musique
    examples:
      - Mets de la musique
      - Joue ma playlist
      - Je veux écouter du jazz
      - Lance une chanson
  set_timer:
    description: Lancer un minuteur
    examples:
      - Mets un minuteur de 10 minutes
      - Préviens-moi dans une demi-heure
      - Minuteur cinq minutes
      - Lance un compte à rebours
    slots:
      length:
        type: duration
  unlock_door:
    description: Déverrouiller la porte d'entrée
    dangerous: true
    examples:
      - Déverrouille la porte
      - Ouvre la porte d'entrée
      - Débloque la serrure
      - Déverrouiller l'entrée
  disarm_alarm:
    description: Désactiver l'alarme de la maison
    dangerous: true
    examples:
      - Désactive l'alarme
      - Coupe l'alarme de la maison
      - Désarme le système de sécurité
      - Enlève l'alarme
  start_vacuum:
    description: Lancer l'aspirateur robot
    examples:
      - Passe l'aspirateur
      - Lance le robot aspirateur
      - Aspire le salon
      - Démarre le nettoyage du sol
