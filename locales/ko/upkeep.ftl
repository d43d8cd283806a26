copy_is_the_club = { $local_path } 파일은 동호회가 쓰고 있는 데이터베이스이거나 그 일부입니다.
name_another_copy = 사본으로 쓸 다른 파일을 지정하세요.
copy_not_a_file = { $local_path } 경로는 일반 파일이 아닙니다.
name_a_copy = club-backup.db처럼 사본으로 쓸 파일을 지정하세요.
copy_has_side_file = { $local_path } 파일은 데이터베이스로 사용 중이거나 제대로 닫히지 않았습니다. 옆에 { $local_side_path } 파일이 있습니다.
name_another_file = 다른 파일을 지정하세요.
old_backup_not_deleted = 백업은 했지만 오래된 { $local_path } 파일을 지울 수 없습니다

restore_from_itself = { $local_path } 파일은 동호회가 쓰고 있는 데이터베이스입니다.
name_a_backup = 백업 파일을 지정하세요.
    .terminal = `circolo db backup` 명령으로 만든 사본을 지정하세요.
name_a_sound_backup = 이상 없는 백업 파일을 지정하세요. 바뀐 것은 없습니다.
    .terminal = `circolo db backup` 명령으로 만든 이상 없는 사본을 지정하세요. 바뀐 것은 없습니다.
backup_fails_check = { $local_path } 파일이 검사를 통과하지 못했습니다: { $problem }
check_backup_or_insist = 바뀐 것은 없습니다. 다른 사본을 고르세요.
    .terminal = 바뀐 것은 없습니다. `circolo --db { $local_path } db check` 명령으로 문제를 모두 확인한 뒤, 다른 사본을 고르거나 --despite-problems 옵션을 붙이세요.

demo_too_large = 체험용 동호회의 규모는 최대 { $most }입니다.
choose_a_smaller_demo = 더 작게 정하세요.
demo_file_exists = { $local_path } 파일이 이미 있습니다.
name_a_new_demo_file = 새 파일을 지정하세요. 체험용 동호회는 파일을 덮어쓰지 않습니다.

progress_upgrading = 동호회 파일 업그레이드 중: { $steps }단계 중 { $count }단계
progress_pages_copied = { $count }페이지 복사
progress_pages_restored = { $count }페이지 복원
progress_file_checks = 파일 검사 { $count }천 건
progress_rules_tested = 규칙 { $count }개 검사
progress_games_replayed = 게임 { $count }판 재현
progress_tournaments_checked = 토너먼트 { $count }건 검사
progress_games_played = 게임 { $count }판 진행
