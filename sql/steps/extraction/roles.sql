-- Each dependency label, with its role's place in the type.
select label, enum_code(role::role) as code from _roles;
