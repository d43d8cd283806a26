the_database = la base de datos
the_database_at = la base de datos { $local_path }
the_copy_at = la copia { $local_path }
path_not_shown = (ruta oculta)

database_read_only = { CAPITALISED($database) } es de solo lectura.
make_database_writable = Da permiso de escritura al archivo, a su carpeta y a los archivos -wal y -shm que tenga al lado. No se cambió nada.
database_not_opened = No se puede abrir { $database }.
check_database_access = Comprueba que puedes leer el archivo y escribir en su carpeta, y que hay espacio en el disco.
database_disk_full = No se puede escribir en { $database }, porque el disco está lleno.
make_room_for_database = Libera espacio en el disco y prueba otra vez. No se cambió nada.
database_io_failed = No se pudo leer o escribir en { $database }: { $cause }.
database_write_failed = No se pudo leer o escribir en { $database }: falló una escritura en el disco.
database_sync_failed = No se pudo leer o escribir en { $database }: el disco no confirmó una escritura.
database_no_room_for_index = No se pudo leer o escribir en { $database }: su archivo -shm no cabe en el disco.
check_database_disk = Comprueba que el disco funciona y tiene espacio, y prueba otra vez.
database_refused_change = { CAPITALISED($database) } rechazó un cambio que iba contra sus reglas ({ $cause }).
check_after_refusal = No se cambió nada.
    .terminal = No se cambió nada. Ejecuta `circolo db check`.
database_failed = { CAPITALISED($database) } no pudo hacer lo que le pidió circolo ({ $cause }).
check_after_fault = Lo más probable es que sea un error de circolo. No se cambió nada.
    .terminal = Lo más probable es que sea un error de circolo. No se cambió nada. Ejecuta `circolo db check` para asegurarte de que el club está bien.
database_still_locked = { CAPITALISED($database) } sigue bloqueada por otro programa después de { $seconds } segundos.
wait_for_other_program = Deja que ese programa termine, o ciérralo, y prueba otra vez. No se cambió nada.

database_damaged = { CAPITALISED($database) } está dañada: { $damage }.
damage_missing_record = falta un dato al que otro remite
damage_game = no se puede reproducir la partida { $id }
damage_tournament = no se puede leer el torneo { $id }
damage_vehicle_size = un vehículo tiene un tamaño o un plano imposible
damage_stops = no se pueden leer las paradas de un viaje
damage_zone_rules = no se pueden leer las reglas de su zona horaria
damage_currency = la moneda de sus ajustes no existe
damage_zone_name = la zona horaria de sus ajustes no existe
check_and_restore = Avisa a quien se ocupa del servidor del club.
    .terminal = Ejecuta `circolo db check`, y vuelve a una copia de seguridad con `circolo db restore FILE`.
not_a_database = { CAPITALISED($database) } está dañada, o ni siquiera es una base de datos.
name_another_or_restore = Avisa a quien se ocupa del servidor del club.
    .terminal = Indica otro archivo con --db, o vuelve a una copia de seguridad con `circolo db restore FILE`.

database_path_unusable = No se puede usar { $local_path } como base de datos
database_not_made = No se puede crear la base de datos { $local_path }
database_not_a_file = { $local_path } no es un archivo, así que no puede ser la base de datos del club.
give_a_database_file = Indica la ruta de un archivo, como club.db.
no_club_in_file = No hay ningún club en { $local_path }.
check_path_or_sign_up = Revisa la ruta.
    .terminal = Revisa la ruta. Un club nuevo se crea con `circolo signup`.

database_newer = { CAPITALISED($database) } tiene el formato { $format }, de un circolo más nuevo; este lee hasta el formato { $newest }.
upgrade_circolo = Actualiza circolo. El archivo no se cambió.
database_foreign = { CAPITALISED($database) } es de otro programa, no de circolo.
name_another_database = Avisa a quien se ocupa del servidor del club. El archivo no se cambió.
    .terminal = Indica otro archivo con --db o CIRCOLO_DB. Este no se cambió.
database_older = { CAPITALISED($database) } tiene el formato antiguo { $format }.
use_database_to_upgrade = Al usarla con normalidad, se hace una copia de seguridad y se actualiza.
    .terminal = Cualquier comando normal, como `circolo leaderboard`, hace una copia de seguridad y la actualiza.
database_changed_format = { CAPITALISED($database) } pasó del formato { $before } al { $format } mientras estaba abierta, así que no se aceptan cambios.
restart_newest_circolo = Quien se ocupa del club debe arrancar circolo otra vez, en su versión más nueva. No se cambió nada.
upgrade_loses_references = No se puede actualizar { $database }: algunos datos perderían aquellos a los que remiten.
go_back_and_report = No se cambió nada. Vuelve al circolo que tenías, e informa de este error.

database_lost = { $loss ->
       *[Database] { CAPITALISED($database) } se borró, se movió o se sustituyó mientras estaba abierta, así que no se aceptan cambios.
        [Contents] { CAPITALISED($database) } se sobrescribió mientras estaba abierta, así que no se aceptan cambios.
        [Log] { CAPITALISED($database) } perdió su archivo -wal mientras estaba abierta, así que no se aceptan cambios.
        [LogIndex] { CAPITALISED($database) } perdió su archivo -shm mientras estaba abierta, así que no se aceptan cambios.
    }
database_rescued = Todo lo que contenía quedó guardado a su lado, como { $name }.
database_not_rescued = No se pudo guardar lo que contenía: { $problem }
database_beyond_rescue = No se pudo guardar lo que contenía: sus páginas se han perdido.
tell_of_lost_database = Avisa a quien se ocupa del club.
    .terminal = Avisa a quien se ocupa del club. Debe detener circolo, ejecutar `circolo db check` y, si hace falta, `circolo db restore FILE`.

database_held_open = { CAPITALISED($database) } está dañada o se sobrescribió, y otro programa aún la tiene abierta.
stop_others_and_restore = Detén el servidor y todo lo demás que use el club, y restaura otra vez. No se cambió nada.
database_not_kept_aside = No se puede guardar la base de datos actual como { $local_path }
