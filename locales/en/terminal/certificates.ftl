## What was given

not_a_domain = { $typed } is not a domain name.
write_a_domain_like = Give --domain one name that leads to this machine, such as club.example.org.
write_the_domain_in_ascii = Give it in the form with xn-- that your registrar shows.
not_an_acme_url = { $typed } is not an address that begins with https://.
check_the_acme_directory = Give --acme-directory the address of the authority's ACME directory, such as https://ca.example.org/directory.
no_certificate_in_file = { $file } holds no certificate.
give_the_authoritys_root = Give --acme-root the authority's root certificate, as PEM or DER.
no_system_roots = This machine's trusted certificates cannot be read: { $cause }.
install_system_roots = Install them, on Debian as ca-certificates.
account_key_damaged = The key in { $file } is damaged.
delete_the_account_key = Delete that file, and a new one is made.

## The authority's answer

domain_leads_elsewhere = The certificate authority could not reach this server as { $domain }. It says: { $cause }.
check_dns_and_port = Check that every DNS entry of { $domain } (A and AAAA) gives this machine's public address, and that the firewall and the router let port 443 through to it. A changed entry may take hours to spread.
authority_refuses = The certificate authority at { $url } refuses a certificate for { $domain }. It says: { $cause }.
wait_for_the_authority = It was asked too often. Wait for as long as it says, since more tries do not help.
allow_the_authority_in_caa = Add that authority to the CAA entries in the DNS of { $domain }, or remove them.
give_a_public_domain = Check the spelling, and give --domain a public name that is yours.
mend_it_or_change_authority = Mend what it names, or choose another authority with --acme-directory.
authority_unreachable = The certificate authority at { $url } cannot be reached: { $cause }.
check_the_way_to_the_authority = Check that address and this machine's connection, or try again later.
authority_not_trusted = The certificate authority at { $url } shows a certificate that is not trusted.
name_the_authoritys_root = Check this machine's clock. For an authority of your own, give its root certificate with --acme-root.
authority_is_silent = The certificate authority at { $url } gave no certificate for { $domain } in time.
authority_misread = { $url } does not answer as a certificate authority does: { $cause }.
