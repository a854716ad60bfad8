data modify storage pullsmith:work reward set value {t:"",s:"",f:"",l:"",x:"",r:"",a:"",b:"",v:"",d:"",p:"",e:"",m:0,c:"minecraft:paper"}
