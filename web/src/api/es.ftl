api-no-game = No hay ninguna partida abierta.
api-chair-left = El asiento ha quedado libre.
api-chair-passed = Ahora juega otra persona.
api-server-lost = El servidor de la partida no responde. Todas las órdenes que aceptó están guardadas. Esta página seguirá sola en cuanto el anfitrión vuelva a ejecutar «entrepot play».
api-host-keeps-seat = Este es el navegador del anfitrión, así que conserva su asiento. Para probar el enlace de un amigo, ábrelo en una ventana privada.
