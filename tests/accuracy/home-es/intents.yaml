settings:
  languages: [es]
intents:
  lights_on:
    description: Encender las luces
    examples:
      - Enciende la luz
      - Enciende las luces del salón
      - Prende la luz de la cocina
      - Pon la luz del dormitorio
    slots:
      room:
        values:
          kitchen:
            - cocina
          living_room:
            - salón
            - sala
          bedroom:
            - dormitorio
            - habitación
          bathroom:
            - baño
  lights_off:
    description: Apagar las luces
    examples:
      - Apaga la luz
      - Apaga las luces de la cocina
      - Apagar todas las luces
      - Quita la luz del baño
    slots:
      room:
        values:
          kitchen:
            - cocina
          living_room:
            - salón
            - sala
          bedroom:
            - dormitorio
            - habitación
          bathroom:
            - baño
  set_temperature:
    description: Ajustar la temperatura
    examples:
      - Pon la calefacción a 21 grados
      - Sube la temperatura
      - Baja el termostato
      - Ajusta la temperatura a 19
    slots:
      degrees:
        type: number
  move_blinds:
    description: Subir o bajar las persianas
    examples:
      - Sube las persianas
      - Baja la persiana del salón
      - Cierra las persianas
      - Abre las cortinas
  play_music:
    description: Reproducir música
    examples:
      - Pon música
      - Reproduce mi lista de favoritos
      - Quiero escuchar jazz
      - Pon una canción
  set_timer:
    description: Poner un temporizador
    examples:
      - Pon un temporizador de 10 minutos
      - Avísame en media hora
      - Temporizador de cinco minutos
      - Inicia una cuenta atrás
    slots:
      length:
        type: duration
  unlock_door:
    description: Abrir la cerradura de la puerta de entrada
    dangerous: true
    examples:
      - Abre la puerta de entrada
      - Desbloquea la puerta
      - Quita el cerrojo
      - Abre la cerradura de la puerta principal
  disarm_alarm:
    description: Desactivar la alarma de seguridad
    dangerous: true
    examples:
      - Desactiva la alarma
      - Desconecta la alarma de casa
      - Desarma el sistema de seguridad
      - Quita la alarma antirrobo
  start_vacuum:
    description: Poner en marcha el robot aspirador
    examples:
      - Pasa la aspiradora
      - Pon el robot aspirador
      - Aspira el salón
      - Empieza a limpiar el suelo
