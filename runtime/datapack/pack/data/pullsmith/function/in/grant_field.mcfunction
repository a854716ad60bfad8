# A name may come from a web form, so only short text is let into the queue.
$data modify storage pullsmith:work request.grant.$(key) set value "(too long)"
$execute store result score #length pullsmith run data get storage pullsmith:work typed.$(key)
$execute if score #length pullsmith matches ..160 run data modify storage pullsmith:work request.grant.$(key) set string storage pullsmith:work typed.$(key)
