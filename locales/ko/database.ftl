the_database = 데이터베이스
the_database_at = 데이터베이스 { $local_path }
the_copy_at = 사본 { $local_path }
path_not_shown = (경로 숨김)

database_read_only = { $database } 파일이 읽기 전용입니다.
make_database_writable = 파일과 폴더, 그 옆의 -wal 및 -shm 파일에 쓰기 권한을 주세요. 바뀐 것은 없습니다.
database_not_opened = { $database } 파일을 열 수 없습니다.
check_database_access = 파일을 읽고 폴더에 쓸 권한이 있는지, 디스크에 빈 공간이 있는지 확인하세요.
database_disk_full = 디스크가 가득 차서 { $database } 파일에 쓸 수 없습니다.
make_room_for_database = 디스크에 빈 공간을 만든 뒤 다시 해 보세요. 바뀐 것은 없습니다.
database_io_failed = { $database } 파일을 읽거나 쓰지 못했습니다: { $cause }.
database_write_failed = { $database } 파일을 읽거나 쓰지 못했습니다. 디스크 쓰기에 실패했습니다.
database_sync_failed = { $database } 파일을 읽거나 쓰지 못했습니다. 디스크에 기록되었는지 확인되지 않습니다.
database_no_room_for_index = { $database } 파일을 읽거나 쓰지 못했습니다. 디스크에 -shm 파일을 둘 공간이 없습니다.
check_database_disk = 디스크가 정상이고 빈 공간이 있는지 확인한 뒤 다시 해 보세요.
database_refused_change = { $database } 파일의 규칙에 어긋나는 변경이어서 거부되었습니다({ $cause }).
check_after_refusal = 바뀐 것은 없습니다.
    .terminal = 바뀐 것은 없습니다. `circolo db check` 명령을 실행하세요.
database_failed = { $database } 파일에서 circolo의 요청을 처리하지 못했습니다({ $cause }).
check_after_fault = circolo의 결함으로 보입니다. 바뀐 것은 없습니다.
    .terminal = circolo의 결함으로 보입니다. 바뀐 것은 없습니다. `circolo db check` 명령으로 이상이 없는지 확인하세요.
database_still_locked = { $seconds }초를 기다렸지만 다른 프로그램이 { $database } 파일을 아직 잠그고 있습니다.
wait_for_other_program = 그 프로그램이 끝나기를 기다리거나 닫은 뒤 다시 해 보세요. 바뀐 것은 없습니다.

database_damaged = { $database } 파일이 손상되었습니다: { $damage }.
damage_missing_record = 다른 기록이 가리키는 기록이 없습니다
damage_game = { $id }번 게임을 재현할 수 없습니다
damage_tournament = { $id }번 토너먼트를 읽을 수 없습니다
damage_vehicle_size = 크기나 좌석 배치가 잘못된 차량이 있습니다
damage_stops = 여행의 경유지를 읽을 수 없습니다
damage_zone_rules = 시간대 규칙을 읽을 수 없습니다
damage_currency = currency 설정이 올바른 통화가 아닙니다
damage_zone_name = time-zone 설정이 올바른 시간대가 아닙니다
check_and_restore = 서버 운영자에게 알려 주세요.
    .terminal = `circolo db check` 명령을 실행하고, `circolo db restore FILE` 명령으로 백업을 복원하세요.
not_a_database = { $database } 파일이 손상되었거나 데이터베이스 형식이 아닙니다.
name_another_or_restore = 서버 운영자에게 알려 주세요.
    .terminal = --db 옵션으로 다른 파일을 지정하거나 `circolo db restore FILE` 명령으로 백업을 복원하세요.

database_path_unusable = { $local_path } 경로는 데이터베이스로 쓸 수 없습니다
database_not_made = 데이터베이스 { $local_path } 파일을 만들 수 없습니다
database_not_a_file = { $local_path } 경로는 파일이 아니어서 동호회 데이터베이스로 쓸 수 없습니다.
give_a_database_file = club.db처럼 파일의 경로를 입력하세요.
no_club_in_file = { $local_path } 파일에 동호회가 없습니다.
check_path_or_sign_up = 경로를 확인하세요.
    .terminal = 경로를 확인하세요. 새 동호회는 `circolo signup` 명령으로 만듭니다.

database_newer = { $database } 파일은 더 새로운 circolo가 만든 { $format }번 형식입니다. 이 circolo는 { $newest }번 형식까지 읽습니다.
upgrade_circolo = circolo를 업그레이드하세요. 파일은 바뀌지 않았습니다.
database_foreign = { $database } 파일은 circolo가 아닌 다른 프로그램의 것입니다.
name_another_database = 서버 운영자에게 알려 주세요. 파일은 바뀌지 않았습니다.
    .terminal = --db 옵션이나 CIRCOLO_DB 변수로 다른 파일을 지정하세요. 이 파일은 바뀌지 않았습니다.
database_older = { $database } 파일은 예전의 { $format }번 형식입니다.
use_database_to_upgrade = 평소대로 쓰면 백업한 뒤 업그레이드됩니다.
    .terminal = `circolo leaderboard` 같은 일반 명령을 실행하면 백업한 뒤 업그레이드됩니다.
database_changed_format = { $database } 파일이 열려 있는 동안 { $before }번 형식에서 { $format }번 형식으로 바뀌어 더는 변경할 수 없습니다.
restart_newest_circolo = 운영자가 최신 circolo로 다시 시작해야 합니다. 바뀐 것은 없습니다.
upgrade_loses_references = { $database } 파일을 업그레이드할 수 없습니다. 일부 기록의 연결이 끊어지게 됩니다.
go_back_and_report = 바뀐 것은 없습니다. 전에 쓰던 circolo로 돌아가고, 이 문제를 신고해 주세요.

database_lost = { $loss ->
       *[Database] { $database } 파일이 열려 있는 동안 삭제, 이동 또는 교체되어 더는 변경할 수 없습니다.
        [Contents] { $database } 파일이 열려 있는 동안 다른 내용으로 덮여 더는 변경할 수 없습니다.
        [Log] { $database } 파일이 열려 있는 동안 -wal 파일이 없어져 더는 변경할 수 없습니다.
        [LogIndex] { $database } 파일이 열려 있는 동안 -shm 파일이 없어져 더는 변경할 수 없습니다.
    }
database_rescued = 들어 있던 내용은 모두 같은 폴더의 { $name } 파일에 저장했습니다.
database_not_rescued = 들어 있던 내용을 저장하지 못했습니다: { $problem }
database_beyond_rescue = 들어 있던 내용은 이미 사라져 저장하지 못했습니다.
tell_of_lost_database = 운영자에게 알려 주세요.
    .terminal = 운영자에게 알려 주세요. 운영자는 circolo를 멈추고 `circolo db check` 명령을, 필요하면 `circolo db restore FILE` 명령도 실행해야 합니다.

database_held_open = { $database } 파일이 손상되었거나 다른 내용으로 덮였는데, 다른 프로그램이 아직 열고 있습니다.
stop_others_and_restore = 서버와 동호회 파일을 쓰는 프로그램을 모두 멈춘 뒤 다시 복원하세요. 바뀐 것은 없습니다.
database_not_kept_aside = 현재 데이터베이스를 { $local_path } 파일로 보관할 수 없습니다
