scoreboard objectives add gacha trigger
scoreboard objectives add gachamenu trigger
scoreboard objectives add gachabanner trigger
scoreboard objectives add gachacard trigger
scoreboard objectives add pullsmith dummy
scoreboard objectives add pullsmith.used minecraft.used:minecraft.warped_fungus_on_a_stick
scoreboard objectives add pullsmith.seen dummy
scoreboard objectives add pullsmith.ready dummy
scoreboard objectives add pullsmith.viewer dummy
scoreboard objectives add pullsmith.wait dummy
scoreboard objectives add pullsmith.language dummy
scoreboard objectives add pullsmith.ticks dummy
scoreboard objectives add pullsmith.minutes dummy
scoreboard objectives add pullsmith.show dummy
scoreboard objectives add pullsmith.sneak minecraft.custom:minecraft.sneak_time
scoreboard objectives add pullsmith.deaths deathCount
scoreboard objectives add pullsmith.edition dummy
scoreboard objectives add pullsmith.spam dummy
execute unless data storage pullsmith:bridge state.serial run data modify storage pullsmith:bridge state set value {serial:0,given:0,failed:0,joins:0,queue:[]}

# A crash rewinds every counter, so only chance can tell one run of the game from the next.
execute store result storage pullsmith:bridge state.boot int 1 run random value 1..2000000000
scoreboard players set #heard pullsmith 0
scoreboard players set #silence pullsmith 60
scoreboard players add #tick pullsmith 1


# A crash can leave a stand older or newer than the scoreboard, so all are drawn again.
scoreboard players add #edition pullsmith 1
