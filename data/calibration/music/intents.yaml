intents:
  play_music:
    examples:
    - play some jazz
    - play Yellow by Coldplay
    - put on some music
    - I want to hear Adele
    - play my workout playlist
    - start the album Rumours
    slots:
      genre:
        values:
          jazz:
          - jazz
          rock:
          - rock
          pop:
          - pop
          classical:
          - classical
  pause:
    examples:
    - pause
    - pause the music
    - stop playing
    - hold the song
  next_track:
    examples:
    - next song
    - skip this
    - skip this track
    - play the next one
  previous_track:
    examples:
    - previous song
    - go back a track
    - play the last song again
    - back one
  volume_up:
    examples:
    - turn it up
    - louder
    - increase the volume
    - volume up
  volume_down:
    examples:
    - turn it down
    - quieter
    - lower the volume
    - volume down
  whats_playing:
    examples:
    - what song is this
    - who sings this
    - what's playing
    - name this track
  add_to_playlist:
    examples:
    - add this to my playlist
    - put this song in my running playlist
    - save this track to chill
    - add to a playlist
  shuffle:
    examples:
    - shuffle
    - turn on shuffle
    - play in random order
    - mix up the songs
  sleep_timer:
    examples:
    - set a sleep timer
    - stop the music in 30 minutes
    - turn off after an hour
    - sleep timer 20 minutes
    slots:
      after:
        type: duration
  repeat_song:
    examples:
    - repeat this song
    - loop this track
    - put this on repeat
    - keep playing this one
  delete_playlist:
    dangerous: true
    examples:
    - delete this playlist
    - remove my workout playlist
    - get rid of the party playlist
    - erase the playlist
  buy_album:
    dangerous: true
    examples:
    - buy this album
    - purchase the album
    - I want to buy this record
    - buy Abbey Road
out_of_scope:
- how are you
- what's the weather
- call my mum
