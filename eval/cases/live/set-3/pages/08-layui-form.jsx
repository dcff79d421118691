layui.use(['form','element'],()=>{layui.form.render();layui.element.render()});
