column_roster_row = Row
column_roster_id = ID
column_roster_name = Name
column_roster_code = Code
column_roster_import = Import
roster_row_action = { $status ->
        [New] add
        [NewCode] give a new code
        [Removed] skip: was removed
       *[Member] skip: already a member
    }
roster_row_action_with_name = { roster_row_action } ({ $name })
roster_counts = { $new ->
        [one] { $new } member
       *[other] { $new } members
    }{ $new_codes ->
        [0] {""}
        [one] ; { $new_codes } earlier member with a new code
       *[other] ; { $new_codes } earlier members with a new code
    }{ $members ->
        [0] {""}
        [one] ; { $members } row already in the club
       *[other] ; { $members } rows already in the club
    }{ $removed ->
        [0] {""}
        [one] ; { $removed } row removed from the club earlier
       *[other] ; { $removed } rows removed from the club earlier
    }
roster_would_add = The import would add { $counts }.
roster_added = Added { $counts }.
roster_name_kept = Row { $row }: the ID { $id } stays with { $kept }, not { $name }.
roster_hand_out_codes =
    Hand these codes out; they are not shown again. Each works once, until { $until }:
    on the login page, or with `circolo login ID --code`.
