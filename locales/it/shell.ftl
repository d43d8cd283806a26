pages_need_javascript = Per queste pagine serve JavaScript.
browser_is_too_old = Questo browser è troppo vecchio per le pagine del circolo. { oldest_browsers }
browser_is_rather_old = Questo browser è vecchio, e qualche pagina potrebbe vedersi male. { oldest_browsers }
oldest_browsers = Aggiornalo, o usa Chrome o Edge 111, Safari o iOS 16.4, Firefox 121, o una versione più recente.
no_such_asset = La risorsa { $name } non esiste.
