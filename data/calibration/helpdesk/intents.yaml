intents:
  reset_password:
    examples:
    - reset my password
    - I forgot my password
    - my password expired
    - I need a new password
  vpn_problem:
    examples:
    - vpn isn't working
    - I can't connect to the vpn
    - vpn keeps dropping
    - trouble with remote access
  install_software:
    examples:
    - install software
    - I need Photoshop
    - can I get Zoom installed
    - request a software licence
    slots:
      app:
        values:
          photoshop:
          - photoshop
          zoom:
          - zoom
          visio:
          - visio
          slack:
          - slack
  request_hardware:
    examples:
    - I need a new laptop
    - order a monitor
    - request a keyboard
    - can I get a headset
  printer_problem:
    examples:
    - the printer isn't working
    - I can't print
    - paper jam
    - printer is offline
  ticket_status:
    examples:
    - check my ticket
    - status of INC12345
    - any update on my request
    - has my ticket been picked up
    slots:
      ticket: (INC\d+)
  request_access:
    examples:
    - I need access to a shared folder
    - give me access to the finance drive
    - add me to the Jira project
    - request permissions
  email_problem:
    examples:
    - my email isn't working
    - Outlook won't open
    - I'm not receiving emails
    - can't send mail
  'yes':
    preset: 'yes'
  'no':
    preset: 'no'
  greet:
    preset: greet
  wipe_device:
    dangerous: true
    examples:
    - wipe my laptop
    - remotely erase my phone
    - factory reset my work device
    - erase my lost device
  disable_account:
    dangerous: true
    examples:
    - disable a user account
    - deactivate John's account
    - offboard an employee
    - suspend this user
  restart_server:
    dangerous: true
    examples:
    - restart the server
    - reboot the build server
    - bounce the web server
    - restart app01
