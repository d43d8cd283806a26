not_a_sheet = 엑셀 파일도 텍스트 파일도 아닙니다.
other_kind_of_text = 이 파일은 표가 아니라 { $kind ->
       *[Markup] 웹 페이지나 XML
        [Cards] vCard 연락처
        [Document] 문서
    }입니다.
save_as_a_sheet = .xlsx, .ods 또는 CSV로 저장하거나 내보내세요.
workbook_damaged = 파일이 손상되었거나 .xlsx, .xls, .ods 형식이 아닙니다.
save_the_workbook_again = 엑셀 등에서 열어 .xlsx, .ods 또는 CSV로 다시 저장하세요.
workbook_locked = 엑셀 파일에 암호가 걸려 있습니다.
save_without_a_password = 암호 없는 사본을 저장해서 가져오세요.

no_such_encoding = { $typed }: 이런 인코딩은 없습니다.
name_an_encoding_like = UTF-8, CP949, windows-1252, CP850, macintosh 같은 이름을 쓰세요.
not_in_that_encoding = 이 파일은 { $encoding } 텍스트가 아닙니다.
choose_another_encoding = 다른 인코딩을 고르거나 "CSV UTF-8" 형식으로 다시 저장하세요.

sheet_too_long = 시트 하나에 회원은 { $members }명까지, 내용이 있는 행은 { $rows }개까지 됩니다.
sheet_too_wide = 시트의 열은 최대 { $most }개입니다.
sheet_too_many_cells = 엑셀 파일의 칸은 최대 { $most }개입니다.
sheet_unpacks_too_large = 엑셀 파일은 압축을 풀었을 때 { $most }바이트 이하여야 합니다.
copy_the_members_out = 회원이 있는 행과 열만 새 파일에 복사해서 가져오세요.

cell_too_long = 엑셀 파일의 한 칸에는 { $most }자까지 들어가는데 그보다 긴 값이 있습니다.
take_it_as_json = 이 목록은 JSON이나 CSV로 받으세요.
