pages_need_javascript = Estas páginas necesitan JavaScript.
browser_is_too_old = Este navegador es demasiado antiguo para las páginas del club. { oldest_browsers }
browser_is_rather_old = Este navegador es antiguo, y puede que algunas páginas se vean mal. { oldest_browsers }
oldest_browsers = Actualízalo, o usa Chrome o Edge 111, Safari o iOS 16.4, Firefox 121, o una versión más nueva.
no_such_asset = No existe el recurso { $name }.
