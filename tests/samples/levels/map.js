// A map in the original's format {with a brace in a comment}
const map_data = {"levelKey":7,"blockTypeData":{"3":1,"9":0},"levelData":{
"10":[{"id":"10-4-4","type":40,"rolNum":4,"rowNum":4,"layerNum":"10","moldType":2,"blockNode":null}],
"5":[],
"2":[{"type":40,"rolNum":0},{"type":40,"rolNum":8},{"type":0,"rolNum":16,"moldType":1},
{"type":0,"rolNum":0,"rowNum":8},{"type":0,"rolNum":8,"rowNum":8}]
}};
