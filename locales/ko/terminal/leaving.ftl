ask_to_remove_member = { $name } 님을 탈퇴 처리하고 예약을 취소할까요?
removed_member = { $name }({ $id }) 님을 탈퇴 처리했습니다.
resigned_games = 진행 중이던 게임 { $games }판을 기권 처리했습니다.
heir_owns = { $vehicles }의 차주는 이제 { $heir } 님입니다.
restored_member = { $name }({ $id }) 님이 다시 회원이 되었습니다. 내놓은 좌석과 차량은 돌아오지 않습니다.
nobody_was_removed = 탈퇴한 회원이 없습니다.
ask_to_erase_member = { $name }({ $id }) 님을 영구 삭제할까요? 아이디, 이름, 회원 정보, 함께 온 손님의 이름이 지워지고 예약은 취소됩니다. 되돌릴 수 없으며, 백업에는 정보가 남습니다.
erased_member = 영구 삭제했습니다. 활동 기록은 { $name }({ $id }) 이름으로 남습니다.
erasure_changed_bookings = 예약 { $count }건이 취소되거나 빈 좌석을 받았습니다.
erasure_passed_vehicles_on = 차량 { $count }대가 관리자에게 넘어갔습니다.

data_joined = { $at }에 가입했습니다.
data_access = { $has_password ->
        [true] 비밀번호 있음(해시만 보관)
       *[false] 비밀번호 없음
    }{ $has_code ->
        [true] , 쓰지 않은 코드 있음
       *[false] {""}
    }, 유지 중인 로그인 { $logins }개.
data_dependants = { $ids } 님의 보호자입니다.
data_board_revision = { $at }에 { $board } 말판의 { $revision }번 버전을 저장했습니다.
data_bookings = 예약
data_notices = 알림
data_announcements = 공지
data_mail = 메일
data_has_a_feed = 달력 구독 주소가 있습니다.
data_vehicles = 소유한 차량
data_trips = 인솔한 여행
data_games = 게임
data_tournaments = 토너먼트
data_results = 결과
data_log = 일지

column_named_organiser = 지정됨
column_owns = 차량
only_admins_organise = 이 여행의 인솔자는 관리자뿐입니다.
trip_approval = { $trip }의 인솔자는 이제 승객의 전화번호를 { $approved ->
        [true] 볼 수 있습니다.
       *[false] 볼 수 없습니다.
    }
vehicle_transferred = { $number }의 차주는 이제 { $name }({ $id }) 님입니다.
ask_new_owner = 새 차주
ask_organiser_to_add = 추가할 회원 (없으면 Enter)
ask_organiser_to_remove = 뺄 회원 (없으면 Enter)
ask_to_approve = { $approved ->
        [true] 지금은 인솔자가 승객의 전화번호를 볼 수 있습니다. 승인을 철회할까요?
       *[false] 인솔자가 승객의 전화번호를 볼 수 있게 할까요?
    }
