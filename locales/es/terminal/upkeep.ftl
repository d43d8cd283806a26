progress_time_left = faltan { $time }
progress_rows_listed = { $count } filas
progress_rows_written = { $count } filas escritas

ask_where_to_back_up = Archivo o carpeta
backed_up = Copia de seguridad guardada y revisada: { $file } ({ $size }).
column_problem_area = Área
column_problem = Problema
club_is_sound = El club está bien: el archivo, los asientos, las partidas, los torneos, las clasificaciones y los tableros pasan la revisión.
database_fails_check = La base de datos { $file } no pasa la revisión.
restore_a_backup = Vuelve a una copia de seguridad con `circolo db restore FILE`, que guarda aparte este archivo.
let_the_erasure_finish = No hay ningún daño: no restaures una copia de seguridad. Cierra los demás programas que leen el archivo, ejecuta `circolo leaderboard` y vuelve a revisarlo.
ask_to_restore = Se revisó { $file }. ¿Ponerlo en lugar de { $database }?
database_restored = Se restauró { $database }.
replaced_database_kept = Lo que había antes se conserva como { $file }.
column_exported_records = Datos
column_exported_rows = Filas
records_exported = Cada uno está en { $folder }, como archivo .csv y .json.
records_not_written = No se pueden escribir los archivos { $records } en { $folder }
password_set_by_owner = { $name } tiene contraseña nueva, y debe entrar otra vez.

demo_members = { $members ->
        [one] { $members } socio
       *[other] { $members } socios
    }
demo_bookings = { $bookings ->
        [one] { $bookings } reserva
       *[other] { $bookings } reservas
    }
demo_games = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
demo_written =
    Se guardó en { $file } un club con { demo_members }, { demo_bookings } y { demo_games }.
    Lo administra { $id }, y la contraseña de todos los adultos es { $password }. Entra con:
      circolo --db { $file } login { $id }
demo_opened =
    Este es un club de prueba con { demo_members }, { demo_bookings } y { demo_games }. Se borra al salir.
    Has entrado como { $id }, que lo administra. La contraseña de todos es { $password }.
    Prueba 3 para los viajes, r para continuar una partida o l para la clasificación.
demo_folder_not_made = No se puede crear una carpeta temporal

man_pages_written = Se guardaron las páginas del manual en { $folder }.
man_pages_not_written = No se pueden escribir las páginas del manual en { $folder }
