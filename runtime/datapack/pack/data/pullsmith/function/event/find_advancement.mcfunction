$execute as @a[advancements={$(id)=true},tag=!pullsmith.made.$(tag)] run function pullsmith:event/advancement with storage pullsmith:work advancement
