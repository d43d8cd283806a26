member_not_removed = { $name } 님은 탈퇴하지 않은 회원입니다.
removed_are_listed = 탈퇴한 회원 목록을 확인하세요.
    .terminal = `circolo member list --removed` 명령으로 탈퇴한 회원을 보세요.
member_was_erased = { $id } 님은 영구 삭제되어 남은 정보가 없습니다.
add_them_anew = 다시 오시면 새 회원으로 추가하세요.
id_is_anothers_now = { $id } 아이디는 이제 다른 사람의 것입니다.
backups_still_hold_them = 이전에 만든 백업과 내보낸 파일에는 이 회원의 정보가 남아 있습니다. 필요 없는 파일은 지우고, 따로 쓰는 명부에서도 빼세요.
scrub_must_wait = 이 회원의 정보는 모든 표에서 지웠지만 파일 안에는 흔적이 남아 있습니다. 다른 프로그램이 파일을 읽고 있거나 디스크 공간이 모자랍니다. 다음에 시작할 때 다시 지우며, 서버는 1분마다 다시 시도합니다.
