-- The documents of a content that has left one path are named after another that has it.
update _documents set source = $new || substr(source, length($old) + 1)
where source_id = $source_id and (source = $old or starts_with(source, $old || ':'));
