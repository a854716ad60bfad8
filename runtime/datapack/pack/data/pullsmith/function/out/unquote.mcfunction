# Text arrives escaped twice, for JSON inside single quotes. These copies are escaped once, for double quotes.
$data modify storage pullsmith:work reward merge value {title:'$(t)',subtitle:'$(s)',family:'$(f)',label:'$(l)',name:'$(item_t)',lore:'$(item_s)',detail:'',ivs:''}
