only_admin_reads_log = 일지는 관리자만 볼 수 있습니다.
progress_events_read = 기록 { $count }건 읽음
event_not_written = 일지에 기록하지 못했습니다.
event_unreadable = 일지의 { $id }번 기록을 읽을 수 없습니다.
event_check_the_club = 운영자에게 알려 주세요.
event_lost_a_record = 일지의 { $id }번 기록이 가리키는 자료가 없습니다.
    .terminal = `circolo db check` 명령으로 문제를 확인하세요.

event_signed_up = { $admin ->
        [true] { $name } 님이 가입하여 첫 관리자가 되었습니다.
       *[false] { $name } 님이 가입했습니다.
    }
event_member_imported = { $name } 님을 명부에서 가져왔습니다.
event_member_added = { $name } 님을 회원으로 추가했습니다.
event_member_edited = { $name } 님의 정보를 수정했습니다: { $changed }.
event_member_restored = { $name } 님이 다시 회원이 되었습니다.
event_member_erased = 회원 한 명을 영구 삭제했습니다.
event_member_promoted = { $name } 님이 관리자가 되었습니다.
event_member_demoted = { $name } 님이 관리자에서 해제되었습니다.
event_member_removed = { $name } 님을 탈퇴 처리했습니다.
event_reset_code_issued = { $name } 님의 재설정 코드를 발급했습니다.
event_reset_code_used = { $name } 님이 코드로 비밀번호를 정했습니다.
event_password_changed = { $name } 님이 비밀번호를 바꿨습니다.
event_password_reset = 동호회 파일의 소유자가 { $name } 님의 비밀번호를 재설정했습니다.
event_setting_changed = { $name } 설정을 바꿨습니다. 새 값은 { $value }입니다.
event_secret_changed = { $name } 설정을 바꿨습니다.
event_setting_cleared = { $name } 설정을 지웠습니다.
event_zone_rules_followed = { $zone }의 { $edition }판 시간 규칙을 적용했습니다.
event_database_restored = 사본으로 동호회를 복원했습니다.
event_vehicle_added = 차량을 추가했습니다: { $vehicle }.
event_vehicle_removed = 차량을 삭제했습니다: { $vehicle }.
event_vehicle_handed_over = { $vehicle }의 차주가 { $from } 님에서 { $to } 님으로 바뀌었습니다.
event_trip_added = 여행을 추가했습니다: { $trip }, { $vehicles }.
event_trip_edited = 여행을 수정했습니다. 수정 전: { $before }. 수정 후: { $trip }.
event_trip_revised = { $trip }의 내용을 수정했습니다: { $changed }.
event_car_offered = { $trip }에 { $vehicle } 제공 신청이 들어왔습니다.
event_offer_withdrawn = { $trip }의 { $vehicle } 제공이 철회되었습니다.
event_trip_reopened = 여행을 재개했습니다: { $trip }.
event_trip_extended = { $trip }에 차량을 추가했습니다: { $vehicle }.
event_vehicle_swapped = { $trip }의 차량을 교체했습니다: { $old } → { $new }.
event_vehicle_left_trip = { $trip }에서 차량을 뺐습니다: { $vehicle }.
event_organiser_added = { $name } 님을 { $trip }의 인솔자로 지정했습니다.
event_organiser_removed = { $name } 님을 { $trip }의 인솔자에서 뺐습니다.
event_trip_approved = { $approved ->
        [true] { $trip }의 인솔자가 승객의 전화번호를 볼 수 있습니다.
       *[false] { $trip }의 인솔자는 이제 승객의 전화번호를 볼 수 없습니다.
    }
event_trip_cancelled = 여행을 취소했습니다: { $trip }.
event_announced = { $kind ->
       *[Club] 전체 회원에게 { $id }번 공지를 보냈습니다.
        [Passengers] 여행의 승객에게 { $id }번 공지를 보냈습니다.
        [NewTrip] { $id }번 공지로 전체 회원에게 새 여행을 알렸습니다.
        [Opening] { $id }번 공지로 전체 회원에게 예약 시작을 알렸습니다.
    }
event_mail_chosen = { $choice ->
       *[All] { $name } 님은 동호회 메일을 모두 받습니다.
        [Changes] { $name } 님은 변경 사항만 메일로 받습니다.
        [None] { $name } 님은 메일을 받지 않습니다.
    }
event_feed_issued = { $name } 님이 새 달력 구독 주소를 받았습니다.
event_game_started = { $id }번 게임({ $game }): 시작했습니다.
event_game_helped = { $id }번 게임({ $game }): 힌트나 무르기를 써서 기권으로 기록하고 연습으로 이어 갑니다.
event_game_ended = { $status ->
       *[Won] { $id }번 게임({ $game })에서 { $name } 님이 이겼습니다.
        [Lost] { $id }번 게임({ $game })에서 { $name } 님이 졌습니다.
        [Drawn] { $id }번 게임({ $game })에서 { $name } 님이 비겼습니다.
        [Resigned] { $id }번 게임({ $game })에서 { $name } 님이 기권했습니다.
    }
event_tournament_run = { $name } 님과 { $id }번 토너먼트를 치렀습니다.
event_house_tournament_run = 컴퓨터와 { $id }번 토너먼트를 치렀습니다.
event_league_run = { $id }번 리그를 치렀습니다.
event_daily_lapsed = { $id }번 게임({ $game }): 그날 안에 끝내지 못해 연습으로 이어 갑니다.
event_match_offered = { $name } 님을 { $id }번 게임({ $game })에 초대했습니다.
event_match_seat_changed = { $presence ->
       *[Accepted] { $name } 님이 { $id }번 게임({ $game }) 초대를 수락했습니다.
        [Declined] { $name } 님이 { $id }번 게임({ $game }) 초대를 거절했습니다.
        [Unanswered] { $name } 님이 { $id }번 게임({ $game }) 초대에 답하지 않았습니다.
        [Resigned] { $name } 님이 { $id }번 게임({ $game })에서 기권했습니다.
        [Removed] { $name } 님이 탈퇴하여 { $id }번 게임({ $game })에서 빠졌습니다.
        [TimedOut] { $name } 님이 { $id }번 게임({ $game })에서 제한 시간을 넘겼습니다.
    }
event_match_called_off = { $id }번 게임({ $game }): 취소되었습니다.
event_match_played = { $id }번 게임({ $game }): 진행되었습니다.
event_turn_came = { $id }번 게임({ $game })에서 { $name } 님의 차례가 되었습니다.
event_season_added = 시즌을 추가했습니다: { $name }.
event_season_removed = 시즌을 삭제했습니다: { $name }.
event_game_voided = { $name } 님의 { $id }번 게임 결과를 무효 처리했습니다.
event_tournament_voided = { $name } 님의 { $id }번 토너먼트 결과를 무효 처리했습니다.
event_board_revised = { $board } 말판의 { $revision }번 버전을 저장했습니다.
