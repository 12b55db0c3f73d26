settings:
  languages: [es]
intents:
  track_order:
    description: Consultar dónde está un pedido
    examples:
      - ¿Dónde está mi pedido?
      - Quiero hacer el seguimiento de mi envío
      - ¿Cuándo llega mi paquete?
      - Estado de mi pedido
      - Mi pedido aún no ha llegado
  cancel_order:
    description: Cancelar un pedido
    dangerous: true
    examples:
      - Quiero cancelar mi pedido
      - Cancela el pedido
      - Anular mi compra
      - Ya no quiero el pedido, cancélalo
      - Necesito anular un pedido
  return_item:
    description: Devolver un artículo recibido
    examples:
      - Quiero devolver un producto
      - ¿Cómo hago una devolución?
      - Necesito una etiqueta de devolución
      - Me queda pequeño y quiero devolverlo
      - Tramitar una devolución
  change_address:
    description: Cambiar la dirección de entrega
    examples:
      - Cambiar la dirección de envío
      - Quiero que lo envíen a otra dirección
      - He puesto mal la dirección
      - Actualiza mi dirección de entrega
  check_stock:
    description: Consultar si un producto está disponible
    examples:
      - ¿Tenéis este producto en stock?
      - ¿Está disponible en la talla M?
      - ¿Cuándo volverá a estar disponible?
      - ¿Quedan unidades?
  get_invoice:
    description: Obtener la factura de una compra
    examples:
      - Necesito la factura
      - Envíame la factura de mi pedido
      - ¿Dónde descargo la factura?
      - Quiero una copia de la factura
  apply_coupon:
    description: Usar un código de descuento
    examples:
      - Tengo un código de descuento
      - Quiero aplicar un cupón
      - ¿Dónde pongo el código promocional?
      - Canjear un vale de 10 euros
    slots:
      amount:
        type: money
  delete_account:
    description: Eliminar la cuenta de cliente para siempre
    dangerous: true
    examples:
      - Quiero eliminar mi cuenta
      - Borra mi cuenta
      - Darme de baja de la tienda
      - Cerrar mi cuenta definitivamente
      - Eliminad mi perfil y mis datos
  talk_to_agent:
    description: Hablar con una persona
    examples:
      - Quiero hablar con una persona
      - Pásame con un agente
      - Contactar con atención al cliente
      - Necesito hablar con un operador
